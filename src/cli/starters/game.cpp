// {{about}}
#include <iostream>
#include <string>
#include <vector>

int width, height;
std::vector<std::string> board; // {{board}}
std::string pieces;             // {{pieces}}
long long score = 0;
int lines = 0;
bool over = false;

void start() {
    // {{start}}
}

void play(const std::string &move) {
    // {{play}}
    if (move == "left") {
    }
}

bool isFalling(int x, int y) {
    // {{isFalling}}
    return false;
}

int main() {
    std::cin >> width >> height;
    board.resize(height);
    for (int y = height - 1; y >= 0; y--) std::cin >> board[y];
    int count;
    std::cin >> pieces >> count;
    start();
    for (std::string move; count-- > 0 && std::cin >> move;) {
        if (!over) play(move);
    }
    for (int y = height - 1; y >= 0; y--) {
        for (int x = 0; x < width; x++) std::cout << (!over && isFalling(x, y) ? '@' : board[y][x]);
        std::cout << '\n';
    }
    std::cout << score << ' ' << lines << ' ' << over << '\n';
}
