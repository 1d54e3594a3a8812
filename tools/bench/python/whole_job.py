"""An expert's script for `eigenfolio statarb PRICES.csv`, on every core: `python whole_job.py PRICES.csv`.

Time the process as a whole. It prints the net Sharpe ratio.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import json
import multiprocessing
import sys

import methods
import numpy as np
import pandas as pd
from sharing import shared
from solvers import STAT_ARB_TOLERANCE, arpack_gram

WINDOW, RECENT, K = 252, 60, 15
R = methods.returns_from_prices(pd.read_csv(sys.argv[1], index_col=0).to_numpy(float))
X, observed = np.nan_to_num(R), ~np.isnan(R)
counts = np.vstack([np.zeros(R.shape[1]), observed.cumsum(axis=0)])
ROWS, N = len(R) - WINDOW + 1, R.shape[1]
scores, members, portfolios, betas = shared(ROWS, N), shared(ROWS, N), shared(ROWS, N, K), shared(ROWS, N, K)


def score(row):
    end = row + WINDOW
    universe = np.flatnonzero(counts[end] - counts[row] >= 0.95 * WINDOW)
    centred = X[row:end, universe]
    centred -= centred.mean(axis=0)
    std = np.sqrt(np.einsum("ti,ti->i", centred, centred) / (WINDOW - 1))
    Q = arpack_gram(centred / std, K, STAT_ARB_TOLERANCE) / std[:, None]
    recent = centred[-RECENT:] - centred[-RECENT:].mean(axis=0)
    F = recent @ Q
    slopes = np.linalg.inv(F.T @ F) @ (F.T @ recent)
    live = observed[end - 1, universe] & recent.any(axis=0)
    scores[row] = np.nan
    scores[row, universe[live]] = methods.s_scores((recent - F @ slopes)[:, live])
    members[row, universe], portfolios[row, universe], betas[row, universe] = 1, Q, slopes.T


with multiprocessing.get_context("fork").Pool() as pool:
    pool.map(score, range(ROWS), 32)
held, weights = np.zeros(N), np.zeros((ROWS, N))
for row in range(ROWS):
    halted = (members[row] > 0) & ~observed[row + WINDOW - 1]
    held = np.where(halted, held, methods.next_positions(held, scores[row]))
    weights[row] = held - portfolios[row] @ (held @ betas[row])
net = methods.net_returns(R[WINDOW - 1 :], weights)
print(json.dumps({"sharpe": net.mean() / net.std(ddof=1) * np.sqrt(252)}))
