"""Finding the sentences in the source: for the translators' template, and for `make lint`."""
