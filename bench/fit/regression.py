"""scikit-learn on the very features that Pigeonhole fits. See peer.ts for the files."""

import signal
import time
import warnings

import numpy as np
import scipy.sparse as sparse
from joblib import Parallel, cpu_count, delayed
from peer import fastest, serve
from scipy.special import logsumexp
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold
from threadpoolctl import threadpool_limits

MOST_STEPS = 3000
CORES = cpu_count()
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
    """One regression, or one for each class, in so many processes. Each fit starts from the one before."""

    def __init__(self, y, method, setup, tol=1e-6):
        self.classes = range(y.max() + 1) if method == "oneVsRest" and y.max() > 1 else [None]
        self.processes = setup["processes"]
        options = {"solver": setup["solver"], "tol": tol, "max_iter": MOST_STEPS, "warm_start": True}
        self.parts = [LogisticRegression(**options) for _ in self.classes]

    def targets(self, y):
        return [y if k is None else (y == k).astype(int) for k in self.classes]

    def fit(self, X, y, penalty):
        fits = [(part.set_params(C=1 / penalty).fit, target) for part, target in zip(self.parts, self.targets(y))]
        if self.processes == 1:
            self.parts = [fit(X, target) for fit, target in fits]
        else:
            self.parts = Parallel(self.processes)(delayed(fit)(X, target) for fit, target in fits)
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


class Outrun(BaseException):
    """A fit has taken too long to be the fastest."""


def give_up(*_):
    raise Outrun


def best_setup(layouts, y, method, penalty, runs):
    """
    The fastest solver, layout and use of the cores, with the lowest objective that any reached. A second BLAS thread
    slows many fits, so each solver is first timed on one, and those that more cores could bring ahead are timed again.
    """
    results = []
    best = lambda: min((result["seconds"] for result in results), default=np.inf)

    def attempt(setup):
        X = layouts[setup["layout"]]
        if setup["processes"] > 1:
            Parallel(CORES)(delayed(LogisticRegression)() for _ in range(4 * CORES))  # Starting them is not timed.

        def fit():
            signal.setitimer(signal.ITIMER_REAL, CORES * best() + 1 if results else 0)
            try:
                return Model(y, method, setup).fit(X, y, penalty)
            finally:
                signal.setitimer(signal.ITIMER_REAL, 0)

        try:
            with threadpool_limits(setup["threads"]):
                seconds, model = fastest(fit, runs, budget=2)
        except Outrun:
            return
        results.append({**setup, "seconds": seconds, "objective": model.objective(X, y, penalty)})

    signal.signal(signal.SIGALRM, give_up)
    many = y.max() > 1
    for layout, X in layouts.items():
        order = X.shape[1] * (y.max() + 1 if method == "multinomial" and many else 1)
        for solver in ["newton-cg", "lbfgs"] + (["newton-cholesky"] if order <= 5000 else []):
            attempt({"solver": solver, "layout": layout, "threads": 1, "processes": 1})
    for alone in sorted(results, key=lambda result: result["seconds"]):
        for spread in ["threads"] + (["processes"] if method == "oneVsRest" and many else []):
            if alone["seconds"] < CORES * best():
                attempt({**alone, spread: CORES})
    return {**min(results, key=lambda result: result["seconds"]), "objective": min(result["objective"] for result in results)}


def search(X, y, rows, method, setup, penalty):
    """Pigeonhole's ladder of penalties, with rough fits on at most 20,000 rows, of which a fifth is held out."""
    rows = np.random.default_rng(0).permutation(rows)[: 20_000 if len(rows) > 28_000 else None]
    train, test = next(StratifiedKFold(5).split(rows, y[rows]))
    Xt, yt, Xh, yh = X[rows[train]], y[rows[train]], X[rows[test]], y[rows[test]]
    model = Model(y, method, setup, tol=1e-4)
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
        setup = best_setup(layouts, y, method, penalty, runs=2)
        X = layouts[setup["layout"]]
        threadpool_limits(setup["threads"])
        began = time.perf_counter()
        folds = list(StratifiedKFold(5, shuffle=True, random_state=0).split(y, y))
        model = Model(y, method, setup)
        for group in (folds[:3], folds[3:]):
            common = np.setdiff1d(np.arange(len(y)), np.concatenate([test for _, test in group]))
            chosen = search(X, y, common, method, setup, penalty)
            for train, test in group:
                model.fit(X[train], y[train], chosen).log_loss(X[test], y[test])
        model.fit(X, y, search(X, y, np.arange(len(y)), method, setup, penalty))
        seconds += time.perf_counter() - began
    return {"seconds": seconds}


def answer(folder, rows, features, work, penalty):
    layouts, y = load(folder, rows, features)
    return compare(layouts, y, penalty) if work == "compare" else best_setup(layouts, y, work, penalty, runs=5)


serve(answer)
