import{C as o,D as r}from"./chunk-II5BWCCC.js";import"./chunk-J4M7YQHN.js";export{r as openClass,o as openRoom};
//# sourceMappingURL=open-2JNQV5LL.js.map
