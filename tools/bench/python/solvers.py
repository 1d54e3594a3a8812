"""Ways to the top k eigenvectors of ZᵀZ. `tol` is the relative residual at which an iterative one stops."""

import numpy as np
from scipy.linalg import eigh
from scipy.sparse.linalg import LinearOperator, eigsh

# Each is the tolerance that Eigenfolio works to in the same job.
FIT_TOLERANCE, WALK_TOLERANCE, STAT_ARB_TOLERANCE = 1e-8, 1e-10, 1e-8


def lapack(Z, k, tol):
    wide = Z.shape[0] < Z.shape[1]
    gram = Z @ Z.T if wide else Z.T @ Z
    values, vectors = eigh(gram, subset_by_index=[len(gram) - k, len(gram) - 1], check_finite=False, overwrite_a=True)
    return Z.T @ vectors / np.sqrt(values) if wide else vectors


def arpack(Z, k, tol):
    n = Z.shape[1]
    return eigsh(LinearOperator((n, n), lambda v: (Z @ v) @ Z, dtype=float), k, tol=tol, v0=np.ones(n))[1]


def arpack_gram(Z, k, tol):
    wide = Z.shape[0] < Z.shape[1]
    gram = Z @ Z.T if wide else Z.T @ Z
    values, vectors = eigsh(gram, k, tol=tol, v0=np.ones(len(gram)))
    return Z.T @ vectors / np.sqrt(values) if wide else vectors


def textbook(Z, k, tol):
    return np.linalg.eigh(Z.T @ Z)[1][:, -k:]
