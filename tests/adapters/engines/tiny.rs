pub struct Tile(pub &'static str, pub u8, pub char, pub bool);

const COLOURS: [&str; 5] = ["", "black", "red", "blue", "orange"];

pub fn value(tiles: &[Tile]) -> usize {
    print!("조커");
    assert!(tiles.len() != 1, "타일 하나");
    let code = |&Tile(colour, number, copy, joker): &Tile| {
        let place = COLOURS.iter().position(|one| *one == colour).unwrap();
        1000 * joker as usize + 100 * place + number as usize + 20 * (copy == 'b') as usize
    };
    tiles.iter().map(code).sum()
}

pub fn is_legal(table: &[Vec<Tile>], after: &[Vec<Tile>], rack: &[Tile], opened: bool) -> bool {
    let count = |sets: &[Vec<Tile>]| sets.iter().map(Vec::len).sum::<usize>();
    opened && count(after) == count(table) + rack.len()
}
