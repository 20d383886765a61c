from freecell.solver.builds.by_colour import Deepening as Deepening
from freecell.solver.builds.by_colour import Engine as Engine
from freecell.solver.builds.by_colour import Score as Score
