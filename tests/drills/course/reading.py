"""Reads printed figures back into numbers, as a player's eyes would."""

import ast
import math
import operator
import re

_FIGURE = re.compile(r"(\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?)(k|m|b(?!b))?")
_SCALES = {None: 1, "k": 1e3, "m": 1e6, "b": 1e9}
_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_FUNCTIONS = {"min": min, "max": max, "sqrt": math.sqrt}


def _value(match):
    return float(match[1].replace(",", "")) * _SCALES[match[2]]


def figure(text):
    """The first number in `text`."""
    return _value(_FIGURE.search(text)) * (-1 if text.startswith("−") else 1)


def figures(text):
    return [_value(match) for match in _FIGURE.finditer(text)]


def last_digit(text):
    """What one unit of the last significant digit is worth; two digits are always meant."""
    match = _FIGURE.search(text)
    whole, _, decimals = match[1].replace(",", "").partition(".")
    if decimals:
        return _SCALES[match[2]] / 10 ** len(decimals)
    return _SCALES[match[2]] * 10.0 ** (len(whole) - max(len(whole.rstrip("0")), 2))


def evaluate(arithmetic):
    """Plain arithmetic in printed numbers, and nothing else."""
    plain = _FIGURE.sub(lambda match: repr(_value(match)), arithmetic)
    plain = plain.replace("−", "-").replace("×", "*").replace("√", "sqrt")
    return _evaluate(ast.parse(plain, mode="eval").body)


def _evaluate(node):
    match node:
        case ast.Constant(value):
            return value
        case ast.BinOp(left, sign, right):
            return _OPERATORS[type(sign)](_evaluate(left), _evaluate(right))
        case ast.Call(ast.Name(name), arguments):
            return _FUNCTIONS[name](*map(_evaluate, arguments))
    raise ValueError(f"not plain arithmetic: {ast.unparse(node)}")


class Screen(dict):
    """Every fact of a question, under its symbol if it has one and else under its label."""

    def __init__(self, question):
        facts = [fact for panel in question.panels for fact in panel.facts]
        super().__init__({fact.symbol or fact.label: figure(fact.value) for fact in facts})
        self.question = question

    def choose(self, word):
        return next(step.choices.index(word) for step in self.question.steps if step.choices)
