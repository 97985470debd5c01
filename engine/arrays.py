"""The engine's array types: what it accepts, and what it works with."""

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
