"""sentence-transformers at its defaults, on the processor."""

import resource

from peer import fastest, serve
from sentence_transformers import SentenceTransformer


def answer(texts):
    model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
    seconds, _ = fastest(lambda: model.encode(texts), runs=1)
    return {"seconds": seconds, "megabytes": round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000)}


serve(answer)
