import json
from types import SimpleNamespace

import matplotlib.pyplot as plt
import numpy as np

DATA = json.loads(r"""__DATA__""")
SAY = DATA["strings"]
YOURS = dict(color="#ab109b", linewidth=6, alpha=0.4, label="yours")
ENGINE = dict(color="#15753e", linewidth=1.5, label="engine")


def _fresh(value):
    return np.array(value, dtype=float) if isinstance(value, list) else value


def _agree(got, wanted):
    try:
        got, wanted = np.asarray(got, dtype=float), np.asarray(wanted, dtype=float)
    except (TypeError, ValueError):
        return False
    if got.shape != wanted.shape:
        return False
    neither_finite = ~np.isfinite(got) & ~np.isfinite(wanted)
    return bool(np.all(np.isclose(got, wanted, **DATA["tolerance"]) | neither_finite))


def _likely_slip(exercise, answers, failing):
    got, expected = answers[failing], exercise["cases"][failing]["expected"]
    if got is None:
        return SAY["slip.nothing"]
    for slip in exercise["slips"]:
        if all(map(_agree, answers, slip["answers"])):
            return slip["message"]
    if np.shape(got) != np.shape(expected):
        return SAY["slip.shape"]
    return None if np.all(np.isfinite(got)) else exercise["notFinite"]


def check(function):
    """Compares a function with the engine's answers, and raises at the smallest input that fails."""
    exercise = DATA["exercises"][function.__name__]
    cases, answers, altered, rights = exercise["cases"], [], [], []
    for case in cases:
        args = {name: _fresh(value) for name, value in case["args"].items()}
        args.update({name: float(args[name]) for name in exercise["floats"]})
        with np.errstate(all="ignore"):
            answers.append(function(*args.values()))
        altered.append([key for key in args if not np.array_equal(args[key], case["args"][key])])
        rights.append(_agree(answers[-1], case["expected"]) and not altered[-1])
    if all(rights):
        print(SAY["passed"].format(count=len(cases)))
        return

    i = rights.index(False)
    lines = [SAY["failedOn"].format(passed=sum(rights), count=len(cases))]
    lines += [f"  {name} = {value}" for name, value in cases[i]["args"].items()]
    lines += [f"  {SAY['returned']}: {answers[i]}", f"  {SAY['expected']}: {cases[i]['expected']}"]
    lines += [SAY["altered"].format(name=name) for name in altered[i]]
    slip = SAY["slip.inPlace"] if altered[i] else _likely_slip(exercise, answers, i)
    lines += [f"{SAY['likely']} {slip}"] if slip else []
    lines += [exercise["edge"]] if cases[i]["isEdge"] else []
    raise AssertionError("\n".join(lines))


def page_of(function):
    """The data of the lesson's figure, and as `engine` what the engine makes of them."""
    page = DATA["exercises"][function.__name__]["page"]
    return SimpleNamespace(**{name: _fresh(value) for name, value in page.items()})


def iterate(start, count, step):
    """The start and `count` steps from it, one in each row."""
    path = [np.array(start, dtype=float)]
    for t in range(count):
        path.append(step(path[-1].copy(), t))
    return np.array(path)


def draw_classes(X, labels):
    plt.scatter(*X[labels > 0].T, s=12, color="#2563c9")
    plt.scatter(*X[labels <= 0].T, s=12, color="#c22d55", marker="^")
    plt.axis(plt.axis())


def draw_boundary(theta, style):
    """The line w1 x1 + w2 x2 + b = 0, for theta = (w1, w2, b)."""
    w, b = np.asarray(theta[:2], dtype=float), theta[2]
    foot, along = -b * w / (w @ w), 100 * np.array([-w[1], w[0]]) / np.linalg.norm(w)
    plt.plot(*np.array([foot - along, foot + along]).T, **style)


def draw_contours(points, yours, engine, levels):
    for values, style in (yours, YOURS), (engine, ENGINE):
        look = dict(colors=style["color"], linewidths=style["linewidth"], alpha=style.get("alpha"))
        plt.tricontour(*points.T, values, levels, **look)
        plt.plot([], [], **style)


def show(xlabel, ylabel):
    plt.xlabel(xlabel)
    plt.ylabel(ylabel)
    plt.legend()
    plt.show()
