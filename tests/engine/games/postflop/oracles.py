"""Slow and plain: every pair of hands at every end, with phevaluator and whole ICM equities."""

from functools import cache

import numpy as np
from phevaluator import evaluate_cards
from scipy.optimize import linprog

from engine import equities
from engine.betting import Move
from engine.cards.deck import COMBOS


class Referee:
    """Plays a solution out from its nodes' strategies, and checks nothing else of the solver's."""

    def __init__(self, game):
        self.game = game
        self.combos = [np.flatnonzero(held.on(game.board).weights) for held in game.ranges]
        self.cards = [COMBOS[combos].tolist() for combos in self.combos]
        weights = [held.weights[c] for held, c in zip(game.ranges, self.combos, strict=True)]
        apart = [[not {*a} & {*b} for b in self.cards[1]] for a in self.cards[0]]
        self.deals = np.outer(*weights) * apart
        self.worth, self.leads = cache(self._worth), cache(self._leads)

    def _worth(self, player, gain):
        """The player's CSTE after gaining these chips, by the definitions."""
        game, stacks = self.game, self.game.behind.copy()
        if game.payouts is None:
            return gain
        stacks[[player, 1 - player]] += gain, game.pot - gain
        stacks = np.abs(stacks.round(9))
        heads = np.zeros(len(stacks)) if game.bounties is None else np.array(game.bounties)
        cash = sum((game.cash_share or 0) * heads[p] for p in (0, 1) if stacks[p] == 0)
        money = equities(stacks, game.payouts)[player]
        money += cash * (stacks[player] > 0) + (heads.sum() - cash) * stacks[player] / stacks.sum()
        return money * stacks.sum() / (game.payouts[: len(stacks)].sum() + heads.sum())

    def _leads(self, board):
        """1 where out of position (row) wins, 0 in a tie and -1 where in position (column) does."""
        oop, ip = (
            np.array([0 if {*hole} & {*board} else evaluate_cards(*hole, *board) for hole in cards])
            for cards in self.cards
        )
        return np.sign(ip - oop[:, None])

    def payoffs(self, node, player, last):
        """For each pair of hands, at an end that this (player, move) led to."""
        pot, stake = self.game.pot, min(self.game.behind[:2] - node.behind)
        if last[1] == Move.FOLD:
            lead = np.full(self.deals.shape, -1 if last[0] == player else 1)
        else:
            lead = self.leads(tuple(sorted(node.board))) * (-1 if player else 1)
        worth = [self.worth(player, gain) for gain in (-stake, pot / 2, pot + stake)]
        return np.take(worth, lead + 1) - self.worth(player, 0)

    def made(self, node, player, deals, best, last=None):
        """What each of the player's hands makes from here, summed over these deals."""
        if node.needs_card:
            total = 0
            for card in sorted(set(range(52)) - set(node.board)):
                free = np.outer(*([card not in hole for hole in cards] for cards in self.cards))
                total += self.made(node.deal(card), player, deals * free, best, last)
            return total / (48 - len(node.board))
        if node.player is None:
            return (deals * self.payoffs(node, player, last)).sum(axis=1 - player)
        strategy, made = node.strategy[:, self.combos[node.player]], []
        for action, taken in zip(node.actions, strategy, strict=True):
            reached = deals if node.player == player else deals * np.expand_dims(taken, player)
            turn = node.player, action.move
            made.append(self.made(node.after(action), player, reached, best, turn))
        if node.player != player:
            return np.sum(made, axis=0)
        return np.max(made, axis=0) if best else (strategy * made).sum(axis=0)

    def values(self, root, best=False):
        made = [self.made(root, player, self.deals, best).sum() for player in (0, 1)]
        return np.array(made) / self.deals.sum()

    def river_value(self, root):
        """Out of position's value for chips, exactly, by the sequence-form linear programme."""
        sequences, rules, ends = [1, 1], [[], []], []

        def walk(node, latest, last):
            if node.player is None:
                ends.append((latest, self.deals * self.payoffs(node, 0, last)))
                return
            p, first = node.player, sequences[node.player]
            sequences[p] += len(node.actions)
            rules[p].append((latest[p], first, sequences[p]))
            for row, action in enumerate(node.actions, first):
                walk(node.after(action), {**latest, p: row}, (p, action.move))

        def flows(p):
            """Each hand starts with 1, and a decision's actions add up to what led to it."""
            matrix = np.eye(len(rules[p]) + 1, sequences[p]) * (np.arange(sequences[p]) == 0)
            for row, (before, first, stop) in enumerate(rules[p], 1):
                matrix[row, before], matrix[row, first:stop] = -1, 1
            hands = len(self.combos[p])
            return np.kron(matrix, np.eye(hands)), np.repeat(np.arange(len(matrix)) == 0, hands)

        walk(root, {0: 0, 1: 0}, None)
        blocks = [[np.zeros(self.deals.shape)] * sequences[1] for _ in range(sequences[0])]
        for rows, payoffs in ends:
            blocks[rows[0]][rows[1]] = payoffs / self.deals.sum()
        (own, own_starts), (other, other_starts) = flows(0), flows(1)
        plans, duals = own.shape[1], len(other)
        return -linprog(
            np.append(np.zeros(plans), -1.0 * other_starts),
            A_ub=np.hstack([-np.block(blocks).T, other.T]),
            b_ub=np.zeros(other.shape[1]),
            A_eq=np.hstack([own, np.zeros((len(own), duals))]),
            b_eq=own_starts,
            bounds=[(0, None)] * plans + [(None, None)] * duals,
        ).fun
