"""The rivals of RP-PCA, in plain NumPy."""

import methods
import numpy as np


def onatski(eigenvalues, max_factors=10):
    """Onatski's (2010) count: the last gap wider than twice the slope at the edge of the noise."""
    count = max_factors
    for _ in range(20):
        edge = np.arange(count, count + 5)
        threshold = 2 * abs(np.polyfit(edge ** (2 / 3), eigenvalues[edge], 1)[0])
        wide = np.flatnonzero(-np.diff(eigenvalues[: max_factors + 1]) >= threshold)
        count, before = int(wide[-1]) + 1 if len(wide) else 0, count
        if count == before:
            break
    return count


def three_pass(X, G, k):
    """Giglio and Xiu's (2021) premia of the columns of G, and the share of each one's variance that the k components span."""
    T, centred = len(X), X - X.mean(axis=0)
    V = np.linalg.svd(centred, full_matrices=False)[0][:, :k] * np.sqrt(T)
    latent_premia = np.linalg.lstsq(centred.T @ V / T, X.mean(axis=0), rcond=None)[0]
    exposures = (G - G.mean(axis=0)).T @ V / T
    return exposures @ latent_premia, (exposures**2).sum(axis=1) / G.var(axis=0)


def shrinkage_weights(X, kappa, periods_per_year=12):
    """Kozak, Nagel and Santosh's (2020) ridge. kappa is the prior's root expected squared annual Sharpe ratio."""
    covariance = np.cov(X, rowvar=False)
    penalty = periods_per_year * np.trace(covariance) / len(X) / kappa**2
    return np.linalg.solve(covariance + penalty * np.eye(X.shape[1]), X.mean(axis=0))


def shrinkage_sharpe(X, kappa, window=240):
    """Out of sample, treating the portfolio as a model's one factor."""
    returns = []
    for t in range(window, len(X)):
        past = X[t - window : t]
        weights = shrinkage_weights(past, kappa)[:, None]
        returns.append(X[t] @ weights @ methods.tangency(past @ weights))
    return float(np.mean(returns) / np.std(returns, ddof=1))


def ipca(returns, characteristics, k, tolerance=1e-10):
    """Kelly, Pruitt and Su (2019). One N_t vector and one N_t x L matrix a period. Returns Gamma, factors and total R2."""
    W = np.array([Z.T @ Z for Z in characteristics])
    x = np.array([Z.T @ r for Z, r in zip(characteristics, returns)])
    gamma = np.linalg.svd(x.T, full_matrices=False)[0][:, :k]
    for _ in range(5000):
        F = np.linalg.solve(gamma.T @ W @ gamma, (x @ gamma)[:, :, None])[:, :, 0]
        normal = np.einsum("tab,ti,tj->aibj", W, F, F).reshape(gamma.size, gamma.size)
        fitted = np.linalg.qr(np.linalg.solve(normal, (x.T @ F).ravel()).reshape(gamma.shape))[0]
        moved, gamma = np.abs(fitted @ fitted.T - gamma @ gamma.T).max(), fitted
        if moved < tolerance:
            break
    F = np.linalg.solve(gamma.T @ W @ gamma, (x @ gamma)[:, :, None])[:, :, 0]
    return gamma, F, float(np.einsum("tl,lk,tk->", x, gamma, F) / sum(r @ r for r in returns))
