"""`python -m freecell`."""

from freecell.cli import main

if __name__ == "__main__":
    main()
