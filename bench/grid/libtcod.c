/*
 * libtcod's side of the grid race: `libtcod sight|"flow field"|path RADIUS ROUNDS`.
 * Its input is the map's width and height, a 0 or 1 for each cell (1 is floor), a count of spots, and their x and y.
 * After that, each "c" is one call of the benchmark, and "t" asks for the total. It answers each with a line.
 */

#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST_SPOTS 64

static int read_number(void) {
  int number;
  if (scanf("%d", &number) != 1) exit(1);
  return number;
}

int main(int argc, char** argv) {
  if (argc != 4) return 2;
  const int sight = strcmp(argv[1], "sight") == 0, radius = atoi(argv[2]), rounds = atoi(argv[3]);
  const int finds_paths = strcmp(argv[1], "path") == 0;
  const int width = read_number(), height = read_number();
  TCOD_map_t map = TCOD_map_new(width, height);
  for (int cell = 0; cell < width * height; cell++) {
    const int floor = read_number();
    TCOD_map_set_properties(map, cell % width, cell / width, floor, floor);
  }
  const int spots = read_number();
  if (spots > MOST_SPOTS) return 2;
  int x[MOST_SPOTS], y[MOST_SPOTS];
  for (int spot = 0; spot < spots; spot++) {
    x[spot] = read_number();
    y[spot] = read_number();
  }
  TCOD_dijkstra_t dijkstra = TCOD_dijkstra_new(map, 1.4f);
  TCOD_path_t path = TCOD_path_new_using_map(map, 1.4f);

  for (char order; scanf(" %c", &order) == 1;) {
    double total = 0;
    for (int i = 0; i < spots * (order == 'c' ? rounds : 1); i++) {
      if (finds_paths) {
        TCOD_path_compute(path, x[i % spots], y[i % spots], x[(i + 1) % spots], y[(i + 1) % spots]);
        total += TCOD_path_size(path);
        continue;
      }
      if (sight) TCOD_map_compute_fov(map, x[i % spots], y[i % spots], radius, true, FOV_SYMMETRIC_SHADOWCAST);
      else TCOD_dijkstra_compute(dijkstra, x[i % spots], y[i % spots]);
      for (int cell = 0; order == 't' && cell < width * height; cell++) {
        const int across = cell % width, down = cell / width;
        const double value =
            sight ? TCOD_map_is_in_fov(map, across, down) : TCOD_dijkstra_get_distance(dijkstra, across, down);
        if (value > 0) total += value;
      }
    }
    printf("%.1f\n", total);
    fflush(stdout);
  }
  return 0;
}
