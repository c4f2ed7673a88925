"""What both import and the pages know about skills."""

# Nearly everyone touches these now and then, so they say least about a person.
EVERYDAY = frozenset(
    {"Build Systems", "Continuous Integration", "Technical Writing", "Testing", "UI Design"}
)
