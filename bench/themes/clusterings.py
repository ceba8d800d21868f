"""The peers' clusters of the same vectors, and everyone's normalised mutual information with the true categories."""

import time
import warnings

import numpy as np
from peer import serve
from sklearn.cluster import KMeans
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import normalized_mutual_info_score

warnings.simplefilter("ignore")


def answer(texts, vectors, truth, ours):
    from umap import UMAP

    points = np.array(vectors, dtype="float32").reshape(len(texts), -1)
    kmeans = KMeans(len(set(truth)), n_init=3, random_state=0)
    umap = UMAP(n_components=5, min_dist=0, metric="cosine", random_state=0)
    # Its first run compiles it.
    umap.fit(points[:200])
    peers = {
        "k-means on TF-IDF": lambda: kmeans.fit_predict(TfidfVectorizer(sublinear_tf=True).fit_transform(texts)),
        "k-means on meaning": lambda: kmeans.fit_predict(points),
        "UMAP and k-means": lambda: kmeans.fit_predict(umap.fit_transform(points)),
    }
    results = [{**own, "nmi": normalized_mutual_info_score(truth, own.pop("groups"))} for own in ours]
    for name, cluster in peers.items():
        began = time.perf_counter()
        groups = cluster()
        seconds = time.perf_counter() - began
        results.append({"name": name, "seconds": seconds, "nmi": normalized_mutual_info_score(truth, groups)})
    return results


serve(answer)
