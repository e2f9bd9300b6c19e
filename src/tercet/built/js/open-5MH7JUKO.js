import{B as o,C as r}from"./chunk-UPL6VRJ7.js";import"./chunk-LZIP7W6Y.js";export{r as openClass,o as openRoom};
//# sourceMappingURL=open-5MH7JUKO.js.map
