"""Small tools that every layer uses: arrays, compiled kernels, messages, progress, threads and saving."""
