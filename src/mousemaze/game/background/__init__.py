"""The worker threads, and the slow tasks that run on them."""
