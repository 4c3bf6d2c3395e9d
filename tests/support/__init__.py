"""Code that several tests share. The benchmarks use it too."""
