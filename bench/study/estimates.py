"""Seconds for statsmodels' multinomial estimates and standard errors, without the reading. None if it fails."""

import numpy as np
import pandas as pd
import statsmodels.api as sm
from peer import fastest, serve


def estimates(path, target):
    table = pd.read_csv(path)
    labels = table.pop(target).astype("category").cat.codes
    design = sm.add_constant(pd.get_dummies(table, drop_first=True, dtype=float))
    with np.errstate(all="ignore"):
        seconds, errors = fastest(lambda: sm.MNLogit(labels, design).fit(disp=0, maxiter=100).bse)
    return seconds if np.isfinite(errors).all(axis=None) else None


serve(estimates)
