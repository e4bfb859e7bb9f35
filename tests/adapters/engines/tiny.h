#include <string>
#include <vector>

namespace tiny {
struct Tile {
    std::string colour;
    int number;
    char copy;
    bool joker;
};
using Tiles = std::vector<Tile>;
using Table = std::vector<Tiles>;

int value(const Tiles& tiles);
bool is_legal(const Table& table, const Table& after, const Tiles& rack, bool opened);
std::vector<int> scores(const Table& racks);
Table solve(Table table, const Tiles& rack, bool opened);
}  // namespace tiny
