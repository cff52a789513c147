# shellcheck shell=bash
# The house of Proclib, the levels of Rogue, and the rounded maze.

house=proclib/house.struct
holds "one warning for the house" test "$(mapgen check $house 2>&1 | grep -c ': warning: ')" = 1
gives 0 '' audit $house --seeds 0..99999 --expect 'dead_doors == 0' \
  --expect 'count(house:house_door) == 2' --expect 'reachable(dirt_path, house_floor)'

for seed in 0 42 22892 23836 17231; do
  holds "rogue36 seed $seed" cmp <(mapgen rogue36 --seed $seed) rogue36/seed-$seed.txt
done
hashes_to 792811aa4aac6e6dc3e6faadfb9f02e1aea85be8dc23f664f2a3bab26cb1f5d4 rogue36 --seeds 0..32767
hashes_to 96cb54daba82914859ce5a593218aea7775b8f3a7af63c8962cf53406711cd76 rogue36 --seeds 0..32767 \
  --set loot=0

holds "the rounded maze" cmp <(mapgen render rounded/pacman.txt -f rounded) rounded/pacman.rounded.txt
gives 0 '^DATA FFFFFFF0' render rounded/pacman.txt -f hex
gives 1 '"regions":6' audit --maps rounded/pacman.txt -f json
