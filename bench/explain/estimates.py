"""Seconds for statsmodels' multinomial estimates and standard errors, without the reading."""

import pandas as pd
import statsmodels.api as sm
from peer import fastest, serve


def estimates(path, target):
    table = pd.read_csv(path)
    labels = table.pop(target).astype("category").cat.codes
    design = sm.add_constant(pd.get_dummies(table, drop_first=True, dtype=float))
    return fastest(lambda: sm.MNLogit(labels, design).fit(disp=0, maxiter=100).bse)[0]


serve(estimates)
