export interface Parcel {
  trackingNumber: string;
  postcode: string;
}

/** Returns the text that is printed on the waybill. */
export function waybillText(parcel: Parcel): string {
  return `${parcel.postcode}\n${parcel.trackingNumber}`;
}
