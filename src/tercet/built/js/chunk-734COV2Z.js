import{Ga as n,g as t}from"./chunk-HYIKU5MU.js";function d(c,e){let o=URL.createObjectURL(c);Object.assign(document.createElement("a"),{href:o,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(o),6e4),n(t("Downloaded {filename}.",{filename:e}))}export{d as a};
//# sourceMappingURL=chunk-734COV2Z.js.map
