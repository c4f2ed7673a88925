"""What `init` writes: starter records and a CI job."""
