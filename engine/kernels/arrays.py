"""The further array types that the kernels take. This module does not load numba."""

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Complexes = NDArray[np.complex128]
