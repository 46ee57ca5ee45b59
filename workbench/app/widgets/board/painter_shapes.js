// Which cells a tool covers. Nothing here touches the page.

function lineCells([map, column, row], [, lastColumn, lastRow]) {
  // Steps along rows and columns only: a wall or river drawn across a corner would have gaps that pieces slip through.
  const [across, down] = [Math.abs(lastColumn - column), Math.abs(lastRow - row)];
  const [right, below] = [Math.sign(lastColumn - column), Math.sign(lastRow - row)];
  const cells = [[map, column, row]];
  for (let x = 0, y = 0; x < across || y < down; ) {
    if ((1 + 2 * x) * down < (1 + 2 * y) * across) x++;
    else y++;
    cells.push([map, column + x * right, row + y * below]);
  }
  return cells;
}

function boxBetween([map, column, row], [, otherColumn, otherRow]) {
  const corner = [map, Math.min(column, otherColumn), Math.min(row, otherRow)];
  return { corner, columns: Math.abs(column - otherColumn) + 1, rows: Math.abs(row - otherRow) + 1 };
}

function boxCells({ corner: [map, left, top], columns, rows }, hollow = false) {
  const cells = [];
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      if (!hollow || !x || !y || x === columns - 1 || y === rows - 1) cells.push([map, left + x, top + y]);
    }
  }
  return cells;
}

function boxHas({ corner: [map, left, top], columns, rows }, [otherMap, column, row]) {
  return map === otherMap && column >= left && column < left + columns && row >= top && row < top + rows;
}

function fillCells(grid, [map, column, row]) {
  const found = new Map([[`${column},${row}`, [map, column, row]]]);
  for (const [, x, y] of found.values()) {
    for (const [nextX, nextY] of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
      if (grid[nextY]?.[nextX] === grid[row][column]) found.set(`${nextX},${nextY}`, [map, nextX, nextY]);
    }
  }
  return [...found.values()];
}

// A preview of what Python will paint. Each image is a turn or flip about the map's middle,
// with the twin of each symbol that is copied.
function withImages(changes, images, [width, height]) {
  const copies = images.flatMap(({ matrix: [a, b, c, d], twins }) =>
    changes.filter((change) => change[3] in twins).map(([map, column, row, symbol]) => {
      const [x, y] = [column - (width - 1) / 2, row - (height - 1) / 2];
      return [map, a * x + b * y + (width - 1) / 2, c * x + d * y + (height - 1) / 2, twins[symbol]];
    }),
  );
  return [...copies, ...changes];
}
