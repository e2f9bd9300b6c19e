// What a room's screens have open, half done or on its way, which no other device knows of.


export class UiState {}
