package stage

var PieceFor = pieceFor
