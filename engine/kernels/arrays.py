"""The array types that only the kernels need."""

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Complexes = NDArray[np.complex128]
