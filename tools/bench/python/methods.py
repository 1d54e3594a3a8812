"""The finance that the baseline shares between its workloads, in plain NumPy."""

import numpy as np


def tangency(F):
    return np.linalg.solve(np.atleast_2d(np.cov(F, rowvar=False)), F.mean(axis=0))


def s_scores(residuals, min_kappa=None, periods_per_year=252, slope="ols", centering="scaled"):
    """NaN where the Ornstein-Uhlenbeck fit is rejected."""
    min_kappa = min_kappa or 2 * periods_per_year / len(residuals)
    X = residuals.cumsum(axis=0)
    before, after = X[:-1] - X[:-1].mean(axis=0), X[1:] - X[1:].mean(axis=0)
    spread = (before**2).sum(axis=0)
    if slope == "autocorrelation":
        spread = np.sqrt(spread * (after**2).sum(axis=0))
    with np.errstate(invalid="ignore", divide="ignore"):
        b = (before * after).sum(axis=0) / spread
        accepted = (b > 0) & (-np.log(b) * periods_per_year > min_kappa)
        m = (X[1:].mean(axis=0) - b * X[:-1].mean(axis=0)) / (1 - b)
        sigma_eq = np.sqrt((after - b * before).var(axis=0, ddof=1) / (1 - b**2))
    if not accepted.any():
        return np.full(len(b), np.nan)
    bias = sigma_eq * (m / sigma_eq)[accepted].mean() if centering == "scaled" else m[accepted].mean()
    return np.where(accepted, (X[-1] - (m - bias)) / sigma_eq, np.nan)


def next_positions(held, s, open_at=1.25, close_long=0.5, close_short=0.75):
    stays_long = (held > 0) & (s <= -close_long)
    stays_short = (held < 0) & (s >= close_short)
    flat = held == 0
    return 1.0 * (stays_long | flat & (s < -open_at)) - (stays_short | flat & (s > open_at))


def returns_from_prices(P):
    """A return after a gap spans the gap; a period with no price has no return."""
    R = np.full((len(P) - 1, P.shape[1]), np.nan)
    last = P[0].copy()
    for t in range(1, len(P)):
        R[t - 1] = P[t] / last - 1
        last = np.where(np.isnan(P[t]), last, P[t])
    return R


def net_returns(R, weights, position_size=0.02, max_leverage=4.0, cost_bps=5.0):
    """The backtest. R and weights cover the same dates."""
    equity, holdings, returns = 1.0, np.zeros(R.shape[1]), []
    for earned, wanted in zip(R, weights):
        opening, gain = equity, holdings * np.nan_to_num(earned)
        equity, holdings = equity + gain.sum(), holdings + gain
        target = position_size * wanted
        target = equity * target / max(1.0, np.abs(target).sum() / max_leverage)
        target = np.where(np.isnan(earned), holdings, target)
        equity, holdings = equity - np.abs(target - holdings).sum() * cost_bps / 1e4, target
        returns.append(equity / opening - 1)
    return np.array(returns)
