# {{about}}
import sys

items = sys.stdin.read().split()
width, height = int(items[0]), int(items[1])
board = [list(row) for row in reversed(items[2:2 + height])]  # {{board}}
pieces = items[2 + height]  # {{pieces}}
moves = items[4 + height:]
score, lines, over = 0, 0, False


def start():
    # {{start}}
    pass


def play(move):
    # {{play}}
    global score, lines, over
    if move == "left":
        pass


def is_falling(x, y):
    # {{isFalling}}
    return False


start()
for move in moves:
    if not over:
        play(move)
for y in reversed(range(height)):
    print("".join("@" if not over and is_falling(x, y) else board[y][x] for x in range(width)))
print(score, lines, int(over))
