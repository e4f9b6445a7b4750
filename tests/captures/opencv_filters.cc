// Calls OpenCV's image processing on the OpenCL device, for scripts/capture-libraries to record.
// Usage: opencv_filters WIDTH HEIGHT
#include <cstdlib>
#include <opencv2/core/ocl.hpp>
#include <opencv2/imgproc.hpp>

int main(int argc, char** argv) {
  if (argc != 3 || !cv::ocl::useOpenCL()) return 1;
  const cv::Size size(std::atoi(argv[1]), std::atoi(argv[2]));

  // Blotches with a little noise, so that edges and histograms resemble a photograph's.
  cv::Mat blotches(size / 16, CV_8UC4), noise(size, CV_8UC4), picture;
  cv::randu(blotches, 0, 240);
  cv::randu(noise, 0, 16);
  cv::resize(blotches, picture, size);
  cv::UMat colour, grey, real, out;
  cv::Mat(picture + noise).copyTo(colour);

  cv::cvtColor(colour, grey, cv::COLOR_BGRA2GRAY);
  cv::cvtColor(colour, out, cv::COLOR_BGR2HSV);
  grey.convertTo(real, CV_32F, 1.0 / 255);
  cv::GaussianBlur(grey, out, {5, 5}, 1.5);
  cv::GaussianBlur(real, out, {15, 15}, 3);
  cv::blur(colour, out, {5, 5});
  cv::medianBlur(grey, out, 3);
  cv::medianBlur(grey, out, 5);
  cv::bilateralFilter(grey, out, 7, 30, 3);
  cv::filter2D(real, out, -1, cv::Mat(5, 5, CV_32F, cv::Scalar(0.04)));
  cv::Sobel(grey, out, CV_16S, 1, 0);
  cv::Scharr(real, out, CV_32F, 0, 1);
  cv::Laplacian(grey, out, CV_16S, 5);
  cv::erode(grey, out, cv::Mat());
  cv::dilate(colour, out, cv::getStructuringElement(cv::MORPH_ELLIPSE, {5, 5}));
  cv::threshold(grey, out, 128, 255, cv::THRESH_BINARY);
  cv::resize(colour, out, {}, 1.5, 1.5, cv::INTER_LINEAR);
  cv::resize(grey, out, {}, 0.5, 0.5, cv::INTER_AREA);
  cv::pyrDown(grey, out);
  cv::pyrUp(grey, out);
  const cv::Mat turn = cv::getRotationMatrix2D(cv::Point2f(size / 2), 20, 1);
  cv::warpAffine(colour, out, turn, size);
  cv::warpPerspective(grey, out, cv::Matx33d(1, 0.1, 2, 0.05, 1, 3, 1e-4, 0, 1), size);
  cv::equalizeHist(grey, out);
  cv::createCLAHE()->apply(grey, out);
  cv::integral(grey, out);
  cv::cornerHarris(real, out, 3, 3, 0.04);
  cv::Canny(grey, out, 20, 60);
  cv::moments(grey);
  cv::matchTemplate(real, real(cv::Rect(0, 0, 8, 8)).clone(), out, cv::TM_SQDIFF);
  cv::UMat sum(size, CV_32F, cv::Scalar(0));
  cv::accumulateWeighted(grey, sum, 0.1);
  cv::ocl::finish();
}
