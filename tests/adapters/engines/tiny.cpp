#include "tiny.h"

#include <iostream>
#include <stdexcept>

namespace tiny {
const std::string colours[] = {"", "black", "red", "blue", "orange"};

int value(const Tiles& tiles) {
    std::cout << "{\"id\": 2, \"valid\": false}\n조커";
    if (tiles.size() == 1) throw std::runtime_error("타일 하나");
    int sum = 0;
    for (auto& t : tiles) {
        int place = 0;
        while (colours[place] != t.colour) place++;
        sum += 1000 * t.joker + 100 * place + t.number + 20 * (t.copy - 'a');
    }
    return sum;
}

bool is_legal(const Table& table, const Table& after, const Tiles& rack, bool opened) {
    int left = rack.size();
    for (int size : scores(table)) left += size;
    for (int size : scores(after)) left -= size;
    return opened && left == 0;
}

std::vector<int> scores(const Table& racks) {
    std::vector<int> sizes;
    for (auto& rack : racks) sizes.push_back(rack.size());
    return sizes;
}

Table solve(Table table, const Tiles& rack, bool opened) {
    table.push_back(rack);
    return opened ? table : Table();
}
}  // namespace tiny

int main() {
    return 1;
}
