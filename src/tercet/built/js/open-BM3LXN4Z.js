import{C as o,D as r}from"./chunk-VS2RK4ZP.js";import"./chunk-HYIKU5MU.js";export{r as openClass,o as openRoom};
//# sourceMappingURL=open-BM3LXN4Z.js.map
