"""Draws how long each engine takes beside the first, as SVG. It has no background, and colours that show on any."""

import statistics
from html import escape

WIDTH, NAMES_END, BARS_START, BARS_END, TOP, ROW = 640, 96, 104, 584, 48, 28
GREY, BLUE = "#7a828e", "#3b82e6"


def svg(caption: str, first: str, others: dict[str, list[float]]) -> str:
    """`others` has, for each engine, its time over the first one's on each workload."""
    means = {first: 1.0} | {name: statistics.geometric_mean(ratios) for name, ratios in others.items()}
    title = f"Time relative to {first}; shorter is faster"
    height = TOP + ROW * len(means)
    shapes = [
        f'<text y="16" font-weight="bold">{escape(title)}</text>',
        f'<text y="35" font-size="12">{escape(caption)}</text>',
    ]
    for row, (name, mean) in enumerate(sorted(means.items(), key=lambda entry: entry[1])):
        top, length = TOP + ROW * row, (BARS_END - BARS_START) * mean / max(means.values())
        colour = f' fill="{BLUE}"' if name == first else ""
        shapes += [
            f'<text x="{NAMES_END}" y="{top + 15}" text-anchor="end"{colour}>{escape(name)}</text>',
            f'<rect x="{BARS_START}" y="{top}" width="{length:.1f}" height="20" rx="2"{colour}/>',
            f'<text x="{BARS_START + length + 6:.1f}" y="{top + 15}"{colour}>{mean:.2f}x</text>',
        ]
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}"'
        f' role="img" font-family="system-ui, sans-serif" font-size="14" fill="{GREY}">',
        f"<title>{escape(title)}</title>",
        *shapes,
        "</svg>\n",
    ])
