"""The engine's array types. It accepts `Numbers` and `Seats`, and works with the others."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Singles = NDArray[np.float32]
Integers = NDArray[np.int64]
Booleans = NDArray[np.bool_]
Complexes = NDArray[np.complex128]
Numbers = Sequence[float] | NDArray[np.floating] | NDArray[np.integer]
Seats = Sequence[int] | NDArray[np.integer]
