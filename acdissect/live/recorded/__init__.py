"""A recorded session in the form that `replay` and `serve` both play."""
