"""scikit-learn on the very features that Pigeonhole fits. See peer.ts for the files."""

import time
import warnings

import numpy as np
import scipy.sparse as sparse
from peer import fastest, serve
from scipy.special import logsumexp
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold

MOST_STEPS = 3000
warnings.simplefilter("ignore", ConvergenceWarning)


def load(folder, rows, features):
    """The features in each layout that may be the faster one, and the labels."""
    read = lambda name, kind: np.fromfile(f"{folder}/{name}", dtype=kind)
    matrix = sparse.csr_matrix((read("values", "f8"), read("indexes", "i4"), read("starts", "i4")), (rows, features))
    matrix.sort_indices()
    density = matrix.nnz / (rows * features)
    layouts = {}
    if density > 0.05:
        layouts["dense"] = matrix.toarray()
    if density < 0.2:
        layouts["sparse"] = matrix
    return layouts, read("labels", "i4")


class Model:
    """One regression, or one for each class. Each fit starts from the one before."""

    def __init__(self, y, method, solver, tol=1e-6):
        self.classes = range(y.max() + 1) if method == "oneVsRest" and y.max() > 1 else [None]
        self.parts = [LogisticRegression(solver=solver, tol=tol, max_iter=MOST_STEPS, warm_start=True) for _ in self.classes]

    def targets(self, y):
        return [y if k is None else (y == k).astype(int) for k in self.classes]

    def fit(self, X, y, penalty):
        for part, target in zip(self.parts, self.targets(y)):
            part.set_params(C=1 / penalty).fit(X, target)
        return self

    def objective(self, X, y, penalty):
        total = 0
        for part, target in zip(self.parts, self.targets(y)):
            scores = part.decision_function(X)
            scores = scores if scores.ndim == 2 else np.c_[0 * scores, scores]
            total += (logsumexp(scores, axis=1) - scores[np.arange(len(y)), target]).sum()
            total += penalty / 2 * (part.coef_**2).sum()
        return total

    def log_loss(self, X, y):
        answers = [part.predict_proba(X) for part in self.parts]
        p = answers[0] if len(answers) == 1 else np.column_stack([answer[:, 1] for answer in answers])
        return -np.log(p[np.arange(len(y)), y] / p.sum(axis=1)).sum()


def best_solver(layouts, y, method, penalty, runs):
    """The fastest solver and layout, and the lowest objective that any reached."""
    results = []
    for layout, X in layouts.items():
        order = X.shape[1] * (y.max() + 1 if method == "multinomial" and y.max() > 1 else 1)
        for solver in ["lbfgs", "newton-cg"] + (["newton-cholesky"] if order <= 5000 else []):
            seconds, model = fastest(lambda: Model(y, method, solver).fit(X, y, penalty), runs)
            results.append({"seconds": seconds, "solver": solver, "layout": layout, "objective": model.objective(X, y, penalty)})
    return {**min(results, key=lambda result: result["seconds"]), "objective": min(result["objective"] for result in results)}


def search(X, y, rows, method, solver, penalty):
    """Pigeonhole's ladder of penalties, with rough fits on at most 20,000 rows, of which a fifth is held out."""
    rows = np.random.default_rng(0).permutation(rows)[: 20_000 if len(rows) > 28_000 else None]
    train, test = next(StratifiedKFold(5).split(rows, y[rows]))
    Xt, yt, Xh, yh = X[rows[train]], y[rows[train]], X[rows[test]], y[rows[test]]
    model = Model(y, method, solver, tol=1e-4)
    loss = lambda rung: model.fit(Xt, yt, penalty * 6**rung).log_loss(Xh, yh)
    above, here = loss(1), loss(0)
    way, rung, behind, current = (1, 1, here, above) if above < here else (-1, 0, above, here)
    while -3 < rung < 5 and behind - current > 0.002 * current + 1:
        ahead = loss(rung + way)
        if ahead >= current:
            break
        behind, current, rung = current, ahead, rung + way
    return penalty * 6**rung


def compare(layouts, y, penalty):
    """Five folds and the final fit for each method. As in Pigeonhole, folds share a search and start from each other."""
    seconds = 0
    for method in ["multinomial", "oneVsRest"][: 2 if y.max() > 1 else 1]:
        best = best_solver(layouts, y, method, penalty, runs=1)
        X, solver = layouts[best["layout"]], best["solver"]
        began = time.perf_counter()
        folds = list(StratifiedKFold(5, shuffle=True, random_state=0).split(y, y))
        model = Model(y, method, solver)
        for group in (folds[:3], folds[3:]):
            common = np.setdiff1d(np.arange(len(y)), np.concatenate([test for _, test in group]))
            chosen = search(X, y, common, method, solver, penalty)
            for train, test in group:
                model.fit(X[train], y[train], chosen).log_loss(X[test], y[test])
        model.fit(X, y, search(X, y, np.arange(len(y)), method, solver, penalty))
        seconds += time.perf_counter() - began
    return {"seconds": seconds}


def answer(folder, rows, features, work, penalty):
    layouts, y = load(folder, rows, features)
    return compare(layouts, y, penalty) if work == "compare" else best_solver(layouts, y, work, penalty, runs=5)


serve(answer)
