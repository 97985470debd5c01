"""Reads printed figures back into numbers, as a player's eyes would."""

import ast
import math
import operator
import re

from drills.questions.steps import ChoiceStep
from drills.questions.working import WorkedStep
from trainer.language.words import say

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
        case ast.UnaryOp(ast.USub(), operand):
            return -_evaluate(operand)
        case ast.BinOp(left, sign, right):
            return _OPERATORS[type(sign)](_evaluate(left), _evaluate(right))
        case ast.Call(ast.Name(name), arguments):
            return _FUNCTIONS[name](*map(_evaluate, arguments))
    raise ValueError(f"not plain arithmetic: {ast.unparse(node)}")


def operations(working):
    """The signs in the worked steps. Making a percentage is none, nor is a bounty's conversion."""
    sums = (line.arithmetic for line in said(working) if line.symbol != "bounty")
    return sum(len(re.findall(r" [+−×] |/", each.removeprefix("100 × "))) for each in sums)


def said(working):
    """The worked lines, with every part as it is printed."""
    return [WorkedStep(*map(say, line)) for line in working]


def choices_of(question):
    """The words of its choices; none if it asks for no choice."""
    steps = [step for step in question.steps if isinstance(step, ChoiceStep)]
    return [say(choice) for step in steps for choice in step.choices]


class Screen(dict):
    """Every figure of a question, under its symbol if it has one and else under its label."""

    def __init__(self, question):
        facts = [fact for panel in question.panels for fact in panel.facts]
        self.text = {fact.symbol or say(fact.label): say(fact.value) for fact in facts}
        super().__init__({name: figure(text) for name, text in self.text.items() if figures(text)})
        self.question, self.prompt = question, say(question.prompt)

    def fill(self, answers):
        """The answers for the fields on screen. Each is under some whole words of its label."""
        labels = [say(step.label) for step in self.question.steps]
        found = (re.search(rf"({'|'.join(answers)})\b", label) for label in labels)
        return [answers[words[1]] for words in found]

    def choose(self, word):
        return choices_of(self.question).index(word)
