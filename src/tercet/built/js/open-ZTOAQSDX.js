import{A as o,B as r}from"./chunk-YVN5KD54.js";import"./chunk-LOZQITQO.js";export{r as openClass,o as openRoom};
//# sourceMappingURL=open-ZTOAQSDX.js.map
