"""Times research.py: `python rivals.py FOLDER`.

Writes the data to FOLDER as row-major float64, so that both sides time the same numbers. Prints each job's best time
on one or all BLAS threads, and a figure that the other side must reproduce.
"""

import json
import os
import sys
from pathlib import Path

import numpy as np
import research
from baseline import best_ms, market
from threadpoolctl import threadpool_limits

folder = Path(sys.argv[1])
rng = np.random.default_rng(1)
X = market(650, 370, 5, 1)
G = 0.1 * X[:, :20].mean(axis=1, keepdims=True) + 0.005 * rng.normal(size=(650, 1))

# Seven persistent characteristics of 500 stocks, of which a tenth are missing on each of 140 dates.
T, N, L = 140, 500, 7
Z = 0.3 * (rng.normal(size=(1, N, L)) + 0.5 * rng.normal(size=(T, N, L)))
instruments = np.concatenate([Z, np.ones((T, N, 1))], axis=2)
gamma, F = np.linalg.qr(rng.normal(size=(L + 1, 3)))[0], (0.1 + rng.normal(size=(T, 3))) * [0.08, 0.05, 0.03]
R = np.einsum("tnl,lk,tk->tn", np.roll(instruments, 1, axis=0), gamma, F) + 0.08 * rng.normal(size=(T, N))
R[rng.uniform(size=(T, N)) < 0.1] = np.nan
for name, values in {"X": X, "G": G, "R": R, **{f"Z{l}": Z[:, :, l] for l in range(L)}}.items():
    np.ascontiguousarray(values).tofile(folder / f"{name}.f64")


def total_r2s(spans):
    """IPCA on each span of dates, with each date's returns paired with the characteristics before."""
    stocks = [R[t][~np.isnan(R[t])] for t in range(1, T)]
    lagged = [instruments[t - 1][~np.isnan(R[t])] for t in range(1, T)]
    rows = [slice(max(start - 1, 0), end - 1) for start, end in spans]
    return np.mean([research.ipca(stocks[each], lagged[each], 3)[2] for each in rows])


def first_share():
    weights = research.shrinkage_weights(X, 4)
    return abs(weights[0]) / np.abs(weights).sum()


def onatski():
    S = np.cov(X, rowvar=False)
    return research.onatski(np.linalg.eigvalsh(S)[::-1])


JOBS = {
    "shrinkageFit": first_share,
    "shrinkageWalk": lambda: research.shrinkage_sharpe(X, 4),
    "ipcaFit": lambda: total_r2s([(0, T)]),
    "ipcaWalk": lambda: total_r2s([(t - 60, t) for t in range(60, T)]),
    "onatski": onatski,
    "threePass": lambda: research.three_pass(X, G, 5)[0][0],
}

results = {}
for name, job in JOBS.items():
    timings = []
    for threads in {1, os.cpu_count()}:
        with threadpool_limits(threads):
            timings.append(best_ms(job))
    results[name] = dict(zip(["ms", "check"], min(timings)))
print(json.dumps(results))
