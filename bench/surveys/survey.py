"""Writes a made-up survey as an SPSS or Stata file: survey.py ROWS PATH"""
import sys

import numpy as np
import pandas as pd
import pyreadstat

rows, path = int(sys.argv[1]), sys.argv[2]
random = np.random.default_rng(1)
items = [f"q{item}" for item in range(1, 11)]
table = pd.DataFrame({item: random.choice([1, 2, 3, 4, 5, 9], rows, p=[0.196] * 5 + [0.02]).astype(float) for item in items})
table["weight"] = np.round(random.normal(75, 12, rows), 1)
table["height"] = np.round(random.normal(172, 9, rows))
table["hired"] = random.integers(18_000, 22_000, rows).astype(float)
table["town"] = random.choice([f"Town {town}" for town in range(200)], rows)
labels = {item: dict(enumerate(["Never", "Rarely", "Sometimes", "Often", "Always"], 1)) for item in items}
if path.endswith(".dta"):
    pyreadstat.write_dta(table, path, variable_value_labels=labels, variable_format={"hired": "%td"})
else:
    table["hired"] = (table["hired"] + 137_775) * 86_400
    pyreadstat.write_sav(
        table, path, row_compress=True, variable_value_labels=labels, variable_format={"hired": "DATE11"},
        missing_ranges={item: [9] for item in items},
    )
