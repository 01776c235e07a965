"""What `bayes-notes worksheet` sets when it is given no `--topic`."""

topics = [
    *("conditional-probability", "independence", "conditional-independence", "bayes-theorem"),
    *("naive-bayes", "categorical", "continuous"),
]
