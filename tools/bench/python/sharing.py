"""Memory that forked processes share."""

import mmap

import numpy as np


def shared(*shape):
    return np.frombuffer(mmap.mmap(-1, 8 * int(np.prod(shape)))).reshape(shape)
