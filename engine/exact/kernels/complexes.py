"""Complex arithmetic for kernels."""

from engine.compiler import kernel_helper


@kernel_helper
def product(a: complex, b: complex) -> complex:
    """a·b. Numba's own product allows for infinities, and takes far longer to compile."""
    return complex(a.real * b.real - a.imag * b.imag, a.real * b.imag + a.imag * b.real)
