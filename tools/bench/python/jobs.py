"""The benchmark's jobs. Each gives a figure that the other side must reproduce.

A job over many dates can also be split: `store` works out some of its dates, in any process, and `stored` reads them all.
"""

import methods
import numpy as np
from sharing import shared
from solvers import FIT_TOLERANCE, STAT_ARB_TOLERANCE, WALK_TOLERANCE


def rp_pca(X, k, top, tol):
    return top(X + (np.sqrt(11) - 1) * X.mean(axis=0), k, tol)


class Fit:
    """The in-sample Sharpe ratio of RP-PCA."""

    dates = 1

    def __init__(self, X, k):
        self.X, self.k = X, k

    def run(self, top, dates):
        F = self.X @ rp_pca(self.X, self.k, top, FIT_TOLERANCE)
        return np.sqrt(F.mean(axis=0) @ methods.tangency(F))


class Rolling:
    """Its out-of-sample Sharpe ratio."""

    window, block = 240, 32

    def __init__(self, X, k):
        self.X, self.k, self.dates = X, k, len(X) - self.window
        self.returns = shared(self.dates)

    def store(self, top, rows):
        for row in rows:
            past = self.X[row : row + self.window]
            V = rp_pca(past, self.k, top, WALK_TOLERANCE)
            self.returns[row] = self.X[row + self.window] @ V @ methods.tangency(past @ V)

    def stored(self):
        return self.returns.mean() / self.returns.std(ddof=1)

    def run(self, top, dates):
        self.store(top, range(dates))
        return self.stored()


class StatArb:
    """The mean gross weight of the S-score strategy."""

    def __init__(self, R, k, refresh=1):
        self.R, self.k, self.refresh, self.dates = R, k, refresh, len(R) - 251
        self.block = max(16, refresh)
        N = R.shape[1]
        self.scores, self.betas = shared(self.dates, N), shared(self.dates, k, N)
        self.portfolios = shared(self.dates // refresh + 1, N, k)

    def decisions(self, top, rows):
        for row in rows:
            window = self.R[row : row + 252]
            if row % self.refresh == 0:
                centred = window - window.mean(axis=0)
                std = np.sqrt(np.einsum("ti,ti->i", centred, centred) / 251)
                Q = top(centred / std, self.k, STAT_ARB_TOLERANCE) / std[:, None]
            recent = window[-60:] - window[-60:].mean(axis=0)
            F = recent @ Q
            betas = np.linalg.inv(F.T @ F) @ (F.T @ recent)
            yield methods.s_scores(recent - F @ betas), Q, betas

    def trade(self, decisions):
        held, total = np.zeros(self.R.shape[1]), 0.0
        for scores, Q, betas in decisions:
            held = methods.next_positions(held, scores)
            total += np.abs(held - Q @ (betas @ held)).sum()
        return total / self.dates

    def store(self, top, rows):
        for row, (scores, Q, betas) in zip(rows, self.decisions(top, rows)):
            self.scores[row], self.betas[row] = scores, betas
            if row % self.refresh == 0:
                self.portfolios[row // self.refresh] = Q

    def stored(self):
        portfolios = (self.portfolios[row // self.refresh] for row in range(self.dates))
        return self.trade(zip(self.scores, portfolios, self.betas))

    def run(self, top, dates):
        return self.trade(self.decisions(top, range(dates)))
