"""What a model is asked when it grades a diff. The site publishes the same words."""

# For each dimension: the question, and what grades 1, 3 and 5 mean.
RUBRIC = {
    "correctness": (
        "Does the change do what its title says, in the cases that the diff shows?",
        "It has an evident fault.",
        "It handles the main case; edge cases or tests are missing.",
        "It handles edge cases and errors, and tests show it.",
    ),
    "maintainability": (
        "How easily can the next person read and change it?",
        "It is obscure, or repeats code.",
        "It is readable, with some long or unclear parts.",
        "It is clear and small, and leaves the code simpler.",
    ),
    "architecture": (
        "Does it fit the structure around it? Applies only if it changes interfaces or modules.",
        "It breaks a boundary, or couples unrelated parts.",
        "It follows the structure that is there.",
        "It removes coupling, or adds a boundary that was needed.",
    ),
    "performance": (
        "Does it use time and memory well? Applies only if it changes work that is repeated.",
        "It adds evident waste.",
        "It costs about what the job needs.",
        "It removes real work from a path that matters.",
    ),
}
