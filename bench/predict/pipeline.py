"""From a CSV to exported predictions in pandas and scikit-learn, with whichever solver is fastest."""

import time

import pandas as pd
from peer import serve
from sklearn.linear_model import LogisticRegression


def answer(path, target, out, checked):
    began = time.perf_counter()
    sheet = pd.read_csv(path)
    inputs = sheet.drop(columns=target)
    numbers = inputs.select_dtypes("number")
    dummies = pd.get_dummies(inputs.drop(columns=numbers.columns), dtype=float)
    X = pd.concat([(numbers - numbers.mean()) / numbers.std(ddof=0), dummies], axis=1).to_numpy()
    reading = time.perf_counter() - began

    fits = []
    for solver in ["lbfgs", "newton-cg", "newton-cholesky"]:
        began = time.perf_counter()
        model = LogisticRegression(solver=solver, tol=1e-6, max_iter=3000).fit(X, sheet[target])
        fits.append((time.perf_counter() - began, solver, model))
    fitting, solver, model = min(fits, key=lambda fit: fit[0])

    began = time.perf_counter()
    probabilities = model.predict_proba(X).round(8)
    sheet["final category"] = sheet[target]
    sheet["decided by"] = "person"
    sheet["predicted"] = model.classes_[probabilities.argmax(axis=1)]
    sheet["confidence"] = probabilities.max(axis=1)
    sheet[[f"probability: {name}" for name in model.classes_]] = probabilities
    sheet["notes"] = ""
    sheet.to_csv(out, index=False)
    exporting = time.perf_counter() - began
    return {"fit": reading + fitting, "export": exporting, "solver": solver, "confidence": sheet["confidence"][:checked].tolist()}


serve(answer)
