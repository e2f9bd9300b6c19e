import{h as t,ia as n}from"./chunk-VN2LEMBZ.js";function d(c,e){let o=URL.createObjectURL(c);Object.assign(document.createElement("a"),{href:o,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(o),6e4),n(t("Downloaded {filename}.",{filename:e}))}export{d as a};
//# sourceMappingURL=chunk-ZFZ7F3NT.js.map
