"""The machine: worker processes, locks, the cache folder and the progress bar."""
